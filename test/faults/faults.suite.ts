import { Cluster } from './cluster';
import { FAULTS, MORE_FAULTS } from './faults';
import { expectPromisesKept } from './promises';
import { setStage } from './stage';

// `npm run test:faults`: every fault, in an order that follows from the seed, with a check after each.
const seed = process.env.FAULT_SEED || crypto.randomUUID().slice(0, 8);
const rounds = Number(process.env.FAULT_ROUNDS || 1);
const faults = Object.entries({ ...FAULTS, ...MORE_FAULTS });
const FAULT_PATIENCE_MS = 240_000;

const cluster = new Cluster();
beforeAll(() => cluster.open(), FAULT_PATIENCE_MS);
afterAll(() => cluster.close());

it(
  `keeps its promises after each fault (FAULT_SEED=${seed})`,
  async () => {
    const stage = await setStage(cluster, seed);
    const { load, random } = stage;
    for (let round = 0; round < rounds; round++) {
      for (const [name, cause] of random.shuffled(faults)) {
        process.stderr.write(`${name}… `);
        load.start();
        await load.expectProgress();
        await cause(stage);
        await expectPromisesKept(stage);
        process.stderr.write(`kept, ${load.acknowledged} writes so far\n`);
      }
    }
  },
  rounds * faults.length * FAULT_PATIENCE_MS,
);
