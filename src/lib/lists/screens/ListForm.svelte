<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MAX_CLUE_LENGTH } from '../../engine/secret';
  import type { Encoding } from '../reading/decode';
  import type { ReadingOptions } from '../reading/layout';
  import { listName } from '../reading/list-file';
  import { keyboardOf, type Keyboard } from '../list-keyboard';
  import { MAX_LIST_NAME_LENGTH } from '../own-list';
  import type { ListImport } from '../list-import';
  import type { ListContents, SaveProblem } from '../store';
  import { playerLanguages } from '../../platform/player-languages';
  import LanguagePick from '../../ui/LanguagePick.svelte';
  import Preview from './Preview.svelte';
  import Questions from './Questions.svelte';
  import ReadingControls from './ReadingControls.svelte';
  import Skipped from './Skipped.svelte';
  import { say } from '../../language/define-messages';
  import { m, saveMessages } from './messages';
  import { refusalMessages } from './reading-messages';

  interface Props {
    reader: ListImport;
    suggestedName: string;
    /** The keyboard that the list has had so far. */
    kept?: Keyboard;
    /** Resolves to the problem, if the list could not be saved. */
    onsave: (contents: ListContents) => Promise<SaveProblem | undefined>;
    /** Beside the save button. */
    children?: Snippet;
  }

  let { reader, suggestedName, kept, onsave, children }: Props = $props();

  const { input, options, result, progress, name, language } = $derived($reader);
  const list = $derived(result?.ok ? result : undefined);
  const keyboard = $derived(
    list &&
      keyboardOf(list.entries, playerLanguages(), language, input?.kind === 'link' ? list : kept)
  );
  let isSaving = $state(false);
  let failure = $state.raw<SaveProblem>();

  // Another separator makes other columns, so the choices made among the old ones go.
  const change = (changed: ReadingOptions) =>
    reader.read(input, changed.separator ? changed : { ...options, ...changed });
  const decodeAs = (encoding: Encoding) =>
    input?.kind === 'file' && reader.read({ ...input, encoding }, options);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    failure = undefined;
    await reader.finished();
    if (list?.entries.length && keyboard) {
      const { entries } = list;
      failure = await onsave({
        name: listName(name ?? '') || suggestedName,
        entries,
        ...keyboard.saved
      });
    }
    isSaving = false;
  }
</script>

<div class="stack">
  {#if progress !== undefined}
    <progress aria-label={m.reading()} value={progress}></progress>
  {/if}
  {#if result && !result.ok}
    <p class="problem" role="alert">{say(refusalMessages, result.problem)}</p>
  {:else if list && keyboard}
    {const { entries, skipped, shortenedClues } = $derived(list)}
    {const clues = $derived(entries.filter(({ clue }) => clue).length)}
    <p role="status">
      <b data-testid="preview-count">{m.secrets({ count: entries.length })}</b>
      {#if clues}<span class="hint">{m.clues({ count: clues })}</span>{/if}
      {#if skipped.length}<span class="hint">{m.linesSkipped({ count: skipped.length })}</span>{/if}
    </p>
    <Questions {list} onchange={change} onencoding={decodeAs} />
    {#if entries.length}
      <Preview {entries} />
    {:else}
      <p class="problem" role="alert">{m.nothingPlayable()}</p>
    {/if}
    {#if shortenedClues}
      <p class="hint">{m.cluesShortened({ count: shortenedClues, max: MAX_CLUE_LENGTH })}</p>
    {/if}
    <ReadingControls {list} onchange={change} onencoding={decodeAs}>
      <LanguagePick
        label={m.keyboard()}
        value={keyboard.shown}
        onchange={(language) => reader.choose({ language })}
      />
    </ReadingControls>
  {/if}
  {#if list?.entries.length}
    <form onsubmit={save}>
      <label class="field">
        {m.listName()}
        <input
          class="input"
          autocomplete="off"
          enterkeyhint="done"
          maxlength={MAX_LIST_NAME_LENGTH}
          bind:value={() => name ?? suggestedName, (name) => reader.choose({ name })}
        />
      </label>
      <div class="buttons">
        <button class="button primary" aria-disabled={isSaving}>{m.save()}</button>
        {@render children?.()}
      </div>
      {#if failure}
        <p class="problem" role="alert">{m.notSaved({ reason: say(saveMessages, failure) })}</p>
      {/if}
    </form>
  {:else}
    {@render children?.()}
  {/if}
  {#if list?.skipped.length}<Skipped lines={list.skipped} />{/if}
</div>

<style>
  progress {
    width: 100%;
    accent-color: var(--chart);
  }
  [role='status'] {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.75rem;
  }
  b {
    color: var(--accent);
    font-size: 1.25rem;
  }
  label {
    flex: 3 1 9rem;
  }
  .buttons {
    flex: 1 1 auto;
  }
  form [role='alert'] {
    width: 100%;
  }
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.75rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
