import { join } from 'node:path';
import { type ScratchServices, startScratchServices } from '../cli/local/scratch-services';

/** A checkout that is installed and built. */
export interface Build {
  name: string;
  folder: string;
}

export const THIS_BUILD: Build = { name: 'This build', folder: join(__dirname, '../..') };

export const mainOf = ({ folder }: Build): string => join(folder, 'dist/cli/main.js');

/** Each measurement has services of its own, so that none inherits another's load or rows. */
export async function onOwnServices<Result>(
  measure: (services: ScratchServices) => Promise<Result>,
): Promise<Result> {
  const services = await startScratchServices();
  try {
    return await measure(services);
  } finally {
    await services.stop();
  }
}

/** Opens a studio of each build, each on its own services, and keeps them all up for `measure`. */
export function onEachBuild<Studio>(
  [build, ...others]: Build[],
  open: (services: ScratchServices, options: { build: Build }) => Promise<Studio>,
  measure: (studios: Studio[]) => Promise<void>,
): Promise<void> {
  if (!build) return measure([]);
  return onOwnServices(async (services) => {
    const studio = await open(services, { build });
    await onEachBuild(others, open, (rest) => measure([studio, ...rest]));
  });
}

/** The subjects take turns, so that other load on the machine falls on all. Gives each one's results. */
export async function inTurns<Subject, Result>(
  subjects: Subject[],
  { warmUp, measured }: { warmUp: number; measured: number },
  measure: (subject: Subject) => Promise<Result>,
): Promise<Result[][]> {
  const results = subjects.map((): Result[] => []);
  for (let round = -warmUp; round < measured; round++) {
    for (const [index, subject] of subjects.entries()) {
      const result = await measure(subject);
      if (round >= 0) results[index]?.push(result);
    }
  }
  return results;
}
