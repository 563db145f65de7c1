<script lang="ts" module>
  /** Past this, the code is too fine for one phone to read off another. */
  export const MAX_QR_LENGTH = 1200;
</script>

<script lang="ts">
  import { encode } from 'uqr';
  import { m } from './sharing-messages';

  let { text }: { text: string } = $props();

  const { size, data } = $derived(encode(text, { border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('')
  );
</script>

<svg
  viewBox="0 0 {size} {size}"
  data-qr
  role="img"
  aria-label={m.qrCode()}
  shape-rendering="crispEdges"
  style:--size={size}
>
  <rect width={size} height={size} fill="#fff" />
  <path d={squares} fill="#000" />
</svg>

<style>
  svg {
    width: min(100%, max(11rem, clamp(var(--size) * 3px, 32dvh, var(--size) * 4px)));
    margin: auto;
    border-radius: 0.5rem;
  }
  /* Its sheet keeps a column free. */
  @media (orientation: landscape) {
    svg {
      position: absolute;
      top: 3.5rem;
      right: 1rem;
      width: var(--qr-size);
    }
  }
</style>
