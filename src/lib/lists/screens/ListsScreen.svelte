<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { OwnList, OwnListSummary } from '../own-list';
  import { createListImport } from '../list-import';
  import { exportList, loadList, ownLists, removeList } from '../store';
  import { notify } from '../../platform/notices';
  import { editing, newList, resumeTyping, startEditing, stopEditing } from '../unsaved-lists';
  import Confirm from '../../ui/Confirm.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { openSheet } from '../../ui/sheets';
  import PasteLink from '../../links/PasteLink.svelte';
  import AddList from './AddList.svelte';
  import EditList from './EditList.svelte';
  import ListCard, { type Action } from './ListCard.svelte';
  import ShareList from './ShareList.svelte';
  import PageUnderMore from '../../shell/more/PageUnderMore.svelte';
  import { m, saveMessages } from './messages';
  import { say } from '../../language/define-messages';

  let { onplay }: { onplay: (list: OwnListSummary) => unknown } = $props();

  /** A list that arrives by link is shown over any unsaved one, and leaves it as it was. */
  const received = createListImport();
  let sharing = $state.raw<OwnList>();
  let deleting = $state.raw<OwnListSummary>();
  let problem = $state('');
  /** The list that takes the focus as soon as its card is there. */
  let listToFocus = $state<string>();

  const fragment = $derived(page.url.hash.slice(1));
  const showsLink = $derived($received.input?.kind === 'link');

  $effect(() => {
    if (!fragment) return;
    received.read({ kind: 'link', fragment });
    return () => untrack(() => showsLink) && received.read();
  });

  // Once its preview has gone, a link leaves the address, so that it can be opened again.
  $effect(() => {
    if (!showsLink && untrack(() => fragment))
      void goto(resolve('/lists/'), { replaceState: true, keepFocus: true, noScroll: true });
  });

  $effect(() => {
    if (!listToFocus || $editing || !$ownLists?.some(({ id }) => id === listToFocus)) return;
    document.getElementById(listToFocus)?.focus();
    listToFocus = undefined;
  });

  onMount(resumeTyping);

  async function act(summary: OwnListSummary, action: Action) {
    if (action === 'play') return onplay(summary);
    if (action === 'delete') {
      deleting = summary;
      return openSheet('delete-list');
    }
    const list = await loadList(summary.id);
    problem = list ? '' : m.unreadable({ name: summary.name });
    if (!list) return;
    if (action === 'export') return exportList(list);
    if (action === 'edit') return startEditing(list);
    sharing = list;
    openSheet('share-list');
  }

  function closeEditor() {
    listToFocus = $editing?.list.id;
    stopEditing();
  }

  async function remove({ id, name }: OwnListSummary) {
    const removed = await removeList(id);
    problem = removed.ok ? '' : m.notDeleted({ name, reason: say(saveMessages, removed.problem) });
    if (!removed.ok) return;
    notify(m.deleted({ name }));
    await tick();
    document.getElementById('add-list')?.focus();
  }
</script>

<PageUnderMore title={m.title()}>
  {#if $editing && !$received.input}
    <EditList {...$editing} onclose={closeEditor} />
  {:else}
    <AddList reader={$received.input ? received : newList} onsaved={(id) => (listToFocus = id)} />
    {#if problem}<p class="card problem" role="alert">{problem}</p>{/if}
    {#if $ownLists}
      <div class="lists">
        {#each $ownLists as list (list.id)}
          <ListCard {list} onaction={(action) => act(list, action)} />
        {/each}
        <PasteLink />
      </div>
    {/if}
  {/if}

  {#if sharing}
    <Sheet name="share-list" title={sharing.name}><ShareList list={sharing} /></Sheet>
  {/if}
  {#if deleting}
    <Confirm
      name="delete-list"
      title={m.deleteQuestion({ name: deleting.name })}
      action={m.deleteList()}
      onconfirm={() => deleting && remove(deleting)}
    >
      <p>{m.deleteEffect()}</p>
    </Confirm>
  {/if}
</PageUnderMore>

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 0.75rem;
  }
  .lists > :global(:last-child) {
    grid-column: 1 / -1;
  }
</style>
