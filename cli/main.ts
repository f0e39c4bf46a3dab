import { parseArgs } from 'node:util';
import { StartupError } from '../server/platform/config/config';

const USAGE = `Usage: weekline <command>

  start              Run everything: PostgreSQL, Redis, MinIO, the API and a worker
  start --demo       The same, on a separate sample studio
  api                Run one API process, against DATABASE_URL, REDIS_URL and S3_URL
  worker             Run one worker process, against the same
  sample             Fill an empty studio with sample data, against the same
  reset-link EMAIL   Print a link that resets a password, against DATABASE_URL or DATA_DIR

Settings are environment variables: PORT, HOST, PUBLIC_URL, DATA_DIR and more.
See docs/operations.md.`;

interface Options {
  demo: boolean;
  email: string;
}

// Loaded on demand, so that each process holds only its own code in memory.
const COMMANDS: Record<string, (options: Options) => Promise<void>> = {
  start: async ({ demo }) => (await import('./commands/start.js')).start({ demo }),
  api: async () => (await import('./commands/api.js')).api(),
  worker: async () => (await import('./commands/worker.js')).worker(),
  sample: async () => (await import('./commands/sample.js')).sample(),
  'reset-link': async ({ email }) => (await import('./commands/reset-link.js')).resetLink(email),
};

async function main(): Promise<void> {
  const { positionals, values } = parseCommandLine();
  const [name = '', ...extra] = positionals;
  if (values.help) return console.log(USAGE);

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  const argumentCount = name === 'reset-link' ? 1 : 0;
  if (!command || extra.length !== argumentCount || (values.demo && name !== 'start'))
    throw new StartupError(USAGE);
  await command({ demo: values.demo ?? false, email: extra[0] ?? '' });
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
