<script lang="ts">
  import { asset } from '$app/paths';
  import { boardOf } from '../../engine/board';
  import { IS_ENGLISH } from '../../language/locale';
  import Marquee from '../../ui/Marquee.svelte';
  import Rich from '../../ui/Rich.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { openSheet } from '../../ui/sheets';
  import PageUnderMore from '../more/PageUnderMore.svelte';
  import Licences from './Licences.svelte';
  import { m } from './messages';
  import Scoring from './Scoring.svelte';
  import WaysToPlay from './WaysToPlay.svelte';

  const EXAMPLE = boardOf({
    secret: 'Toy Story 2',
    rules: 'classic',
    alphabet: 'latin',
    moves: ['t', 'o']
  });

  const notes = [
    IS_ENGLISH && {
      heading: m.coachHeading(),
      texts: [m.coach(), m.skill(), m.luck(), m.coachPoints()]
    },
    { heading: m.keyboardHeading(), texts: [m.keyboard(), m.screenReader()] },
    { heading: m.installHeading(), texts: [m.install(), m.apple()] }
  ].filter((note) => !!note);

  /** An installed app has no way back from a text file. */
  function showLicences(click: Event) {
    click.preventDefault();
    openSheet('licences');
  }
</script>

<PageUnderMore title={m.title()}>
  <div class="help">
    <section class="card basics">
      <div class="example"><Marquee board={EXAMPLE} /></div>
      <div class="stack">
        <p><Rich text={m.goal()} /></p>
        <p><Rich text={m.solve()} /></p>
        <p><Rich text={m.clue()} /></p>
        <p class="hint">{m.accents()}</p>
      </div>
    </section>
    <Scoring />
    <WaysToPlay />
    {#each notes as { heading, texts } (heading)}
      <section class="card">
        <h2>{heading}</h2>
        {#each texts as text, at (at)}<p><Rich {text} /></p>{/each}
      </section>
    {/each}
    <section class="card">
      <h2>{m.privacyHeading()}</h2>
      <p>{m.privacy()}</p>
      <p>
        <Rich
          text={m.credits()}
          href={asset('/licences.txt')}
          rel="external"
          onclick={showLicences}
        />
      </p>
    </section>
  </div>
</PageUnderMore>

<Sheet name="licences" title={m.licences()}><Licences /></Sheet>

<style>
  .help {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    font-size: clamp(0.9375rem, 1vw, 1.0625rem);
  }
  .basics {
    grid-column: 1 / -1;
  }
  .example {
    container-type: size;
    min-height: 7.5rem;
    max-height: 65dvh;
  }
  @media (min-width: 40rem) {
    .help,
    .basics {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .basics {
      column-gap: 2.75rem;
    }
  }
</style>
