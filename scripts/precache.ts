import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Gives each built file its address, and the checksum that the service worker holds it to. */
export const withChecksums = (files: { url: string; size: number }[]) => ({
  manifest: files.map(({ url: path, size }) => {
    const hash = createHash('sha256').update(readFileSync(`.svelte-kit/output/${path}`));
    const integrity = `sha256-${hash.digest('base64')}`;
    // Relative, like the rest of the build, so that it can be hosted in any folder.
    const url = path.replace(/^(client|prerendered\/pages)/, '.').replace(/index\.html$/, '');
    return { url, size, integrity, revision: null };
  })
});
