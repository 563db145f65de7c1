<script lang="ts">
  import { saveBackup } from '../store';
  import { notify } from '../../platform/notices';
  import { m } from './messages';
  import { describeProblem, reportBug } from './problems';

  let { offersBackup }: { offersBackup: boolean } = $props();

  const save = () =>
    saveBackup().then(
      (saved) => notify(saved.ok ? saved.value.text : describeProblem(saved.problem)),
      (error) => notify(reportBug(error))
    );
</script>

<p class="row">
  {#if offersBackup}
    <button class="chip" onclick={save}>{m.save()}</button>{/if}
  <button class="chip" onclick={() => location.reload()}>{m.reload()}</button>
</p>

<style>
  .chip {
    min-height: 1.75rem;
    border-color: currentColor;
    background: none;
    font-size: inherit;
  }
</style>
