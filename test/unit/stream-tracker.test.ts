import { StreamTracker } from '@/lib/live/stream-tracker';

let missed;
let tracker;
const receive = (version, since?) => tracker.receive({ stream: 's', version, since, changes: [] });

beforeEach(() => {
  jest.useFakeTimers();
  tracker = new StreamTracker(() => (missed += 1));
  tracker.skipTo('s', 4);
  missed = 0;
});
afterEach(() => jest.useRealTimers());

function missedInTheEnd() {
  jest.runAllTimers();
  return missed;
}

it('misses nothing while versions follow one another', () => {
  expect([receive(5), receive(6), receive(9, 6)]).toEqual([true, true, true]);
  expect(missedInTheEnd()).toBe(0);
});

it('drops what a read has already covered', () => {
  expect(receive(4)).toBe(false);
});

it('reports a gap once, and goes on from its far side', () => {
  receive(7);
  expect(missedInTheEnd()).toBe(1);
  receive(8);
  expect(missedInTheEnd()).toBe(1);
});

it('reports heads that no push catches up with', () => {
  tracker.expect('s', 5);
  expect(missedInTheEnd()).toBe(1);
});

it('lets a push that was on its way catch up with heads', () => {
  tracker.expect('s', 5);
  receive(5);
  expect(missedInTheEnd()).toBe(0);
});

it('needs no read after a reconnect in which nothing changed', () => {
  tracker.skipTo('s', 4);
  expect(missedInTheEnd()).toBe(0);
});
