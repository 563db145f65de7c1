import { beforeEach, expect, test, vi } from 'vitest';
import { times, won } from '../../../tests/finished-round';
import { transact } from './database';
import { Draft, withPrefix } from './draft';
import { appendToHistory, pageKey, writeHistory } from './history';
import { catchUp, readAggregated } from './aggregates';

vi.mock('./database');

const records = new Map();
let pagesRead: number[] = [];

beforeEach(() => {
  records.clear();
  let queue: Promise<unknown> = Promise.resolve();
  const run = async (work) => {
    let pages = 0;
    const draft = new Draft({
      get: async (key) => structuredClone(records.get(key)),
      async under(prefix) {
        const found = withPrefix(records, prefix);
        pages += found.length;
        return found;
      }
    });
    const result = await work(draft);
    for (const [key, value] of draft.writes) {
      if (value === undefined) records.delete(key);
      else records.set(key, structuredClone(value));
    }
    if (pages) pagesRead.push(pages);
    return result;
  };
  vi.mocked(transact).mockImplementation((work) => (queue = queue.then(() => run(work))));
});

const IDS = { start: () => ({ ids: [] }), add: (state, round) => state.ids.push(round.id) };
const idsOf = (rounds) => rounds.map(({ id }) => id);
const read = async () => (await readAggregated('ids', IDS)).state.ids;

async function seed(length) {
  const rounds = times(length, () => won());
  await transact((draft) => writeHistory(draft, rounds));
  pagesRead = [];
  return rounds;
}

test.each([0, 1, 100, 1000, 1001, 2350])('takes each of %i rounds once', async (length) => {
  const rounds = await seed(length);
  expect(await read()).toEqual(idsOf(rounds));
  expect(Math.max(...pagesRead)).toBeLessThanOrEqual(11);

  const latest = won();
  await transact((draft) => appendToHistory(draft, latest));
  pagesRead = [];
  expect(await read()).toEqual(idsOf([...rounds, latest]));
  expect(pagesRead).toEqual([length && length % 100 === 0 ? 2 : 1]);
});

test('starts again when the history has been merged with another, or erased', async () => {
  const rounds = await seed(150);
  const aggregated = { state: IDS.start() };
  await catchUp(IDS, aggregated);
  expect(await catchUp(IDS, aggregated)).toBe(false);
  for (const history of [[won(), ...rounds], []]) {
    await transact((draft) => writeHistory(draft, history));
    expect(await catchUp(IDS, aggregated)).toBe(true);
    expect(aggregated.state.ids).toEqual(idsOf(history));
  }
});

test('sets a corrupt round aside and counts the rest', async () => {
  const rounds = await seed(1500);
  records.get(pageKey(12))[0] = 'nonsense';
  expect(await read()).toEqual(idsOf(rounds.filter((_, index) => index !== 1200)));
  expect(withPrefix(records, 'aside:').map(([, value]) => value)).toEqual(['nonsense']);
});

test('works a damaged saved state out again', async () => {
  const rounds = await seed(3);
  await read();
  await transact(async () => (records.get('derived:ids').state = { ids: 7 }));
  expect(await read()).toEqual(idsOf(rounds));
});

const totalRead = () => pagesRead.reduce((sum, pages) => sum + pages);

test('aggregates that are recounted together share one pass, even if one starts late', async () => {
  const rounds = await seed(10_000);
  await readAggregated('alone', IDS);
  const onePass = totalRead();

  pagesRead = [];
  let late;
  const leader = {
    ...IDS,
    add(state, round) {
      if (IDS.add(state, round) === 1001) late = readAggregated('late', IDS);
    }
  };
  const early = await Promise.all([readAggregated('leader', leader), readAggregated('ids', IDS)]);
  for (const { state } of [...early, await late]) expect(state.ids).toEqual(idsOf(rounds));
  expect(totalRead()).toBeLessThan(1.6 * onePass);
});

test('an aggregate that is asked for twice at once counts each round once', async () => {
  await seed(2500);
  const counting = { ...IDS, add: vi.fn(IDS.add) };
  const both = await Promise.all([1, 2].map(() => readAggregated('ids', counting)));
  expect(both.map(({ state }) => state.ids.length)).toEqual([2500, 2500]);
  expect(counting.add).toHaveBeenCalledTimes(2500);
});

test('an aggregate that is up to date does not wait for another’s recount', async () => {
  await seed(10_000);
  await read();
  const recounted = { state: IDS.start() };
  const recount = catchUp(IDS, recounted);
  expect(await read()).toHaveLength(10_000);
  expect(recounted.state.ids.length).toBeLessThan(5000);
  await recount;
});

test('an aggregate that fails leaves the others in its pass whole', async () => {
  const rounds = await seed(3500);
  const faulty = {
    ...IDS,
    add(state, round) {
      if (IDS.add(state, round) > 2500) throw new Error('faulty');
    }
  };
  const failing = expect(readAggregated('faulty', faulty)).rejects.toThrow('faulty');
  expect(await read()).toEqual(idsOf(rounds));
  await failing;
});
