import { loadEarlyMessages } from '$lib/language/translations';
import { loadSchemas } from '$lib/storage/deferred-schemas';

export function init(): Promise<void> {
  // A relaunch is sure to need them, so it does not wait to find out.
  if (navigator.serviceWorker?.controller) void loadSchemas();
  return loadEarlyMessages();
}
