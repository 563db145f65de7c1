<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    options: Record<Value, string>;
    value: Value;
    hint?: string;
    onchange: (value: Value) => void;
  }

  let { legend, options, value, hint, onchange }: Props = $props();

  const id = $props.id();
</script>

<fieldset aria-describedby={hint && `${id}-hint`}>
  <legend>{legend}</legend>
  <div class="options">
    {#each Object.keys(options) as Value[] as option (option)}
      <label>
        <input
          type="radio"
          name={id}
          checked={option === value}
          onchange={() => onchange(option)}
        />
        {options[option]}
      </label>
    {/each}
  </div>
  {#if hint}<p id="{id}-hint" class="hint">{hint}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.25rem;
    padding: 0;
    font-size: 0.875rem;
    font-weight: 600;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-width: min-content;
    min-height: 44px;
    padding: 0 0.25em;
    border-radius: calc(var(--radius) - 3px);
    font-size: 0.875rem;
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: normal;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  input:checked {
    border: 2px solid light-dark(#8a5000, var(--gold));
  }
  label:has(:checked) {
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
  }
  .hint {
    margin-top: 0.375rem;
  }
</style>
