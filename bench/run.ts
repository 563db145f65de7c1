// Usage: npm run bench [-- feature ...]
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { removeHeavyPlayer } from './players';

const features = readdirSync('bench/features').map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !features.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${features.join(', ')}.`);
  process.exit(1);
}

for (const name of asked.length ? asked : features) {
  console.log(`\n${name}`);
  const { default: measure } = await import(`./features/${name}.ts`);
  await measure();
}
await removeHeavyPlayer();
