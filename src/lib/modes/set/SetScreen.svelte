<script lang="ts">
  import { page } from '$app/state';
  import { findSet } from '../../catalogue/sets';
  import SetPicker from '../../collection/screens/SetPicker.svelte';
  import Page from '../../shell/Page.svelte';
  import { m } from './messages';
  import SetPlay from './SetPlay.svelte';

  const id = $derived(new URLSearchParams(page.url.hash.slice(1)).get('set') ?? undefined);
  const set = $derived(findSet(id));
</script>

{#if set}
  {#key set}<SetPlay {set} />{/key}
{:else}
  <Page title={m.name()} wide>
    {#if id}<p class="problem" role="alert">{m.unknown()}</p>{/if}
    <div class="card"><SetPicker /></div>
  </Page>
{/if}
