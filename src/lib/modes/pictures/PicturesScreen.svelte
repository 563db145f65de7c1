<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import RoundScreen from '../../game/screens/RoundScreen.svelte';
  import { pictureFor } from '../../settings/settings';
  import { settings } from '../../settings/store';
  import Chip from '../../ui/Chip.svelte';
  import HearButton from '../../ui/HearButton.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { isSheetOpen } from '../../ui/sheets';
  import { PictureRoundSchema, PICTURES } from './mode';
  import { topicNames } from './screen-messages';
  import { dealPicture, pictureMenu, picturesGame } from './store';
  import Topics from './Topics.svelte';

  const round = $derived($picturesGame.round);
  // German nouns begin with a capital, so only a board in capitals is all of one case.
  const letterCase = $derived(/\p{Lu}/u.test(round?.secret ?? '') ? 'uppercase' : 'lowercase');

  $effect(() => {
    if ($picturesGame.loaded && !round) untrack(dealPicture);
  });
</script>

<RoundScreen
  --letter-case={letterCase}
  --result-share="28dvh"
  title={PICTURES.name()}
  game={picturesGame}
  {round}
  picture={pictureFor($settings, PICTURES.id)}
  keyLayout="alphabetical"
  loadShare={() => import('../challenge/ShareChallenge.svelte')}
  onnext={dealPicture}
  onskip={dealPicture}
>
  {#snippet header()}
    {#if round?.language && $pictureMenu}
      <Chip sheet="picture-topics" label={topicNames[$pictureMenu.topic]()} />
      <HearButton text={round.secret} language={round.language} />
    {/if}
  {/snippet}
  {#snippet exhibit()}
    <div class="exhibit" data-testid="emoji">
      {#if v.is(PictureRoundSchema, round)}<span>{round.emoji}</span>{/if}
    </div>
  {/snippet}
</RoundScreen>

<Topics />
{#if isSheetOpen('choose')}
  <Lazy load={() => import('../free/chooser/Chooser.svelte')} props={{}} />
{/if}

<style>
  /* The emoji has the stage to itself until the drawing begins, and then shares it. */
  .exhibit {
    position: absolute;
    inset: 8% 0 0;
    display: grid;
    place-content: center;
    font-size: min(62cqh, 30cqw);
    line-height: 1;
    /* A dark animal would be lost against the stage. */
    filter: drop-shadow(0 0 0.025em #fcf1dcc0);
    transition: translate 0.4s;
    user-select: none;
  }
  :global(.stage:not(.bare)) .exhibit {
    translate: -18%;
  }
  .exhibit ~ :global(svg) {
    translate: 21cqw;
    scale: min(1, tan(atan2(50cqw, 100cqh)));
    transform-origin: 50% 95%;
  }
  /* A projector's stage is tall, so there the emoji stands above the drawing. */
  @container (aspect-ratio < 1) {
    .exhibit {
      font-size: min(36cqh, 44cqw);
    }
    :global(.stage:not(.bare)) .exhibit {
      translate: 0 -18%;
    }
    .exhibit ~ :global(svg) {
      translate: none;
      scale: 0.65;
    }
  }
</style>
