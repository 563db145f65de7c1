import { promisifyRequest } from 'idb-keyval';
import type { RecordReader } from './draft';
import { loadSchemas } from './deferred-schemas';
import { MIGRATIONS } from './migrations';
import { inStorage, StorageError } from './storage-error';

const DATABASE = 'hangman';
const STORE = 'data';
const DATABASE_VERSION = MIGRATIONS.length + 1;
/** The page freezes while an answer is unpacked, so a long history comes in parts. */
const RECORDS_PER_READ = 10;
const WRITES_BETWEEN_REPORTS = 10;

export interface Transaction extends RecordReader {
  /** Makes every write or none. `undefined` deletes a record. */
  commit(writes: Map<string, unknown>, onProgress?: (share: number) => void): Promise<void>;
}

async function readUnder(store: IDBObjectStore, prefix: string): Promise<[string, unknown][]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest(store.getAll(range, RECORDS_PER_READ))
  ]);
  while (values.length < keys.length) {
    const rest = IDBKeyRange.lowerBound(keys[values.length]);
    const count = Math.min(RECORDS_PER_READ, keys.length - values.length);
    values.push(...(await promisifyRequest(store.getAll(rest, count))));
  }
  return keys.map((key, index) => [String(key), values[index]]);
}

async function commit(
  store: IDBObjectStore,
  ...[writes, onProgress]: Parameters<Transaction['commit']>
) {
  const { transaction } = store;
  // Only once it has aborted does a transaction know the cause. Its requests may not.
  const ending = new Promise<Event>((end) => (transaction.oncomplete = transaction.onabort = end));
  let written = 0;
  try {
    for (const [key, value] of writes) {
      const request = value === undefined ? store.delete(key) : store.put(value, key);
      if (onProgress && ++written % WRITES_BETWEEN_REPORTS === 0) {
        await promisifyRequest<unknown>(request as IDBRequest);
        onProgress(written / writes.size);
      }
    }
    transaction.commit();
  } catch (error) {
    // A write that throws leaves the earlier ones standing unless the transaction is aborted.
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  }
  if ((await ending).type === 'abort') throw transaction.error;
}

let connection: Promise<IDBDatabase> | undefined;
/** Whether this page made the database. */
let isNew = false;

/** idb-keyval's own stores cannot be upgraded, and would open the database a second time. */
const connect = () =>
  new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, DATABASE_VERSION);
    opening.onupgradeneeded = ({ oldVersion }) => {
      isNew = !oldVersion;
      const store = oldVersion && opening.transaction?.objectStore(STORE);
      if (store) for (const migrate of MIGRATIONS.slice(oldVersion - 1)) migrate(store);
      else opening.result.createObjectStore(STORE);
    };
    // The request stays pending, and succeeds once the other tab lets go.
    opening.onblocked = () => reject(new StorageError('old-tab'));
    promisifyRequest(opening)
      .then((db) => {
        db.onversionchange = () => db.close();
        resolve((connection = Promise.resolve(db)));
      })
      .catch((error) => {
        connection = undefined;
        reject(error);
      });
  });

async function begin(): Promise<Transaction> {
  const db = await inStorage(() => (connection ??= connect()));
  if (!isNew) await loadSchemas();
  const store = await inStorage(async () => db.transaction(STORE, 'readwrite').objectStore(STORE));
  // WebKit freezes a page that it keeps for Back, and its open transaction would block the next page.
  globalThis.onpagehide = ({ persisted }) => {
    try {
      if (persisted) store.transaction.abort();
    } catch {
      // It has already ended.
    }
  };
  return {
    get: (key) => inStorage(() => promisifyRequest(store.get(key))),
    under: (prefix) => inStorage(() => readUnder(store, prefix)),
    commit: (writes, onProgress) => inStorage(() => commit(store, writes, onProgress))
  };
}

/** Calls `use` again on a new connection if this one is gone: Safari drops them in the background. */
export async function withTransaction(use: (open: Transaction) => Promise<void>): Promise<void> {
  try {
    await use(await begin());
  } catch (error) {
    if (!(error instanceof StorageError) || !['lost', 'blocked'].includes(error.trouble))
      throw error;
    connection = undefined;
    await use(await begin());
  }
}
