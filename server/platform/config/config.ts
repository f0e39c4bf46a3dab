import { Settings } from './settings';
import { type Environment, SettingsReader } from './settings-reader';

export const SERVICE_URLS = ['DATABASE_URL', 'REDIS_URL', 'S3_URL'] as const;

/** A fault that the operator can mend. It is printed without a stack trace. */
export class StartupError extends Error {}

/** Not settings: `weekline start` tells its API and worker where the services that it runs keep data. */
export interface LocalFolders {
  LOCAL_DATABASE_FOLDER?: string;
  LOCAL_STORAGE_FOLDER?: string;
}

/** The settings of an API or a worker, all present and valid; also their injection token. */
export class Config extends Settings {
  readonly localFolders: { database?: string; storage?: string };

  constructor(environment: Environment & LocalFolders) {
    const reader = new SettingsReader(environment);
    super(reader);
    throwIfAny([...reader.missing, ...reader.problems]);
    this.localFolders = {
      database: environment.LOCAL_DATABASE_FOLDER,
      storage: environment.LOCAL_STORAGE_FOLDER,
    };
  }
}

/** For a command that may yet start the services: a typo is reported first, and their addresses may be missing. */
export function checkSettings(environment: Environment): Settings {
  const reader = new SettingsReader(environment);
  const settings = new Settings(reader);
  throwIfAny(reader.problems);
  return settings;
}

/** Checks a command's flag as the setting that it overrides, and reports it under its own name. */
export function checkFlag(flag: string, setting: string, value: string | undefined): void {
  // An empty setting counts as unset, but an empty flag is a shell variable that was forgotten.
  if (value?.trim() === '') throw new StartupError(`${flag} needs a value`);
  const reader = new SettingsReader({ [setting]: value });
  new Settings(reader);
  const [problem] = reader.problems;
  if (problem) throw new StartupError(problem.replace(setting, flag));
}

function throwIfAny(problems: string[]): void {
  if (problems.length > 0)
    throw new StartupError(`Check the settings:\n- ${problems.join('\n- ')}`);
}
