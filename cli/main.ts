import { parseArgs } from 'node:util';
import { StartupError } from '../server/platform/config/config';

const USAGE = `Usage: weekline <command>

  start          Run everything: PostgreSQL, Redis, MinIO, the API and a worker
  start --demo   The same, on a separate sample studio
  api            Run one API process, against DATABASE_URL, REDIS_URL and S3_URL
  worker         Run one worker process, against the same
  sample         Fill an empty studio with sample data, against the same

Settings are environment variables: PORT, HOST, PUBLIC_URL, DATA_DIR and more.
See docs/operations.md.`;

// Loaded on demand, so that each process holds only its own code in memory.
const COMMANDS: Record<string, (demo: boolean) => Promise<void>> = {
  start: async (demo) => (await import('./commands/start.js')).start({ demo }),
  api: async () => (await import('./commands/api.js')).api(),
  worker: async () => (await import('./commands/worker.js')).worker(),
  sample: async () => (await import('./commands/sample.js')).sample(),
};

async function main(): Promise<void> {
  const { positionals, values } = parseCommandLine();
  const [name = '', ...extra] = positionals;
  if (values.help) return console.log(USAGE);

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command || extra.length > 0 || (values.demo && name !== 'start'))
    throw new StartupError(USAGE);
  await command(values.demo ?? false);
}

function parseCommandLine(): { positionals: string[]; values: { demo?: boolean; help?: boolean } } {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { demo: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    });
  } catch (error) {
    throw new StartupError(`${(error as Error).message.split('. ')[0]}\n\n${USAGE}`);
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
