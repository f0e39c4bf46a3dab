import Sequencer from '@jest/test-sequencer';

const SLOWEST = /convergence|secrecy|permissions|test\/processes/;

/** With no timings from an earlier run, Jest would start these last, and leave a core idle. */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    const isSlow = ({ path }) => Number(SLOWEST.test(path));
    return super.sort(tests).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}
