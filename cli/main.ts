import { parseArgs } from 'node:util';
import { StartupError } from '../server/platform/config/config';
import { VERSION } from '../server/platform/config/version';

const USAGE = `Usage: weekline <command>

  start                Run everything: PostgreSQL, Redis, MinIO, the API and a worker
    --demo             On a separate sample studio
  api                  Run one API process, against DATABASE_URL, REDIS_URL and S3_URL
  worker               Run one worker process, against the same
    --queues LIST      Only some of notifications,activity,mail,discord,schedules
    --concurrency N    Jobs of each queue at a time (4)
  sample               Fill an empty studio with sample data, against the same
  backup FILE          Write the database and all files to FILE, while running or stopped
  restore FILE         Fill an empty DATA_DIR, or an empty DATABASE_URL and its S3_URL, from FILE
    --take-over-files  Use an S3_URL that belongs to a studio which is gone for good
  take-over-files      Make the file store this studio's, after moving its database by other means
  reset-link EMAIL     Print a link that resets a password, against DATABASE_URL or DATA_DIR

Settings are environment variables: PORT, HOST, PUBLIC_URL, DATA_DIR and more.
See docs/operations.md.`;

const FLAGS = {
  demo: { type: 'boolean' },
  queues: { type: 'string' },
  concurrency: { type: 'string' },
  'take-over-files': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

type CommandLine = ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>>;
type Flags = CommandLine['values'];

interface Command {
  flags?: string[];
  takesArgument?: boolean;
  run: (flags: Flags, argument: string) => Promise<void>;
}

// Loaded on demand, so that each process holds only its own code in memory.
const COMMANDS: Record<string, Command> = {
  start: {
    flags: ['demo'],
    run: async ({ demo = false }) => (await import('./commands/start.js')).start({ demo }),
  },
  api: { run: async () => (await import('./commands/api.js')).api() },
  worker: {
    flags: ['queues', 'concurrency'],
    run: async (flags) => (await import('./commands/worker.js')).worker(flags),
  },
  sample: { run: async () => (await import('./commands/sample.js')).sample() },
  backup: {
    takesArgument: true,
    run: async (_flags, file) => (await import('./commands/backup.js')).backup(file),
  },
  restore: {
    flags: ['take-over-files'],
    takesArgument: true,
    run: async ({ 'take-over-files': takesOverFiles = false }, file) =>
      (await import('./commands/restore.js')).restore(file, takesOverFiles),
  },
  'take-over-files': {
    run: async () => (await import('./commands/take-over-files.js')).takeOverFiles(),
  },
  'reset-link': {
    takesArgument: true,
    run: async (_flags, email) => (await import('./commands/reset-link.js')).resetLink(email),
  },
};

const misuse = (problem: string): StartupError => new StartupError(`${problem}\n\n${USAGE}`);

async function main(): Promise<void> {
  const { positionals, values } = parseCommandLine();
  const [name, ...rest] = positionals;
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(VERSION);
  if (name === undefined) throw new StartupError(USAGE);

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw misuse(`There is no command "${name}"`);
  const stray = Object.keys(values).find((flag) => !command.flags?.includes(flag));
  if (stray) throw misuse(`${name} has no option --${stray}`);
  if (rest.length !== (command.takesArgument ? 1 : 0))
    throw misuse(`${name} takes ${command.takesArgument ? 'one argument' : 'no argument'}`);
  await command.run(values, rest[0] ?? '');
}

function parseCommandLine(): CommandLine {
  try {
    return parseArgs({ allowPositionals: true, options: FLAGS });
  } catch (error) {
    throw misuse((error as Error).message.split('. ')[0] ?? '');
  }
}

// A write to a full disk or a closed pipe would end the process, if nothing listened.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
