<script lang="ts">
  import { PICTURE_TOPICS, type PictureTopic } from '../../catalogue/picture-topics';
  import { PICTURE_LANGUAGES } from '../../catalogue/picture-words';
  import LanguagePick from '../../ui/LanguagePick.svelte';
  import Option from '../../ui/Option.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { closeSheet, openSheet } from '../../ui/sheets';
  import { PICTURES } from './mode';
  import { m, topicNames } from './screen-messages';
  import { choosePictures, pictureMenu } from './store';

  async function choose(topic: PictureTopic) {
    await closeSheet();
    if (topic !== $pictureMenu?.topic) await choosePictures({ topic });
  }
</script>

{#if $pictureMenu}
  <Sheet name="picture-topics" title={PICTURES.name()}>
    <LanguagePick
      label={m.language()}
      among={PICTURE_LANGUAGES}
      value={$pictureMenu.language}
      onchange={(language) => choosePictures({ language })}
    />
    <div class="topics">
      {#each $pictureMenu.topics as topic (topic.id)}
        <Option
          label={topicNames[topic.id]()}
          detail={m.played(topic)}
          isCurrent={topic.id === $pictureMenu.topic}
          upright
          onclick={() => choose(topic.id)}
        >
          <span class="emoji" aria-hidden="true">{PICTURE_TOPICS[topic.id]}</span>
        </Option>
      {/each}
    </div>
    <button class="button" onclick={() => openSheet('choose')}>{m.somethingElse()}</button>
  </Sheet>
{/if}

<style>
  .topics {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5.5rem, 22%), 1fr));
    gap: 0.5rem;
  }
  .topics > :global(:first-child) {
    grid-column: span 2;
  }
  .emoji {
    font-size: 2.25rem;
  }
</style>
