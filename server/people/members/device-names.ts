import { msg, type Words } from '../../contract/messages';

// eslint-disable-next-line weekline/no-bare-text -- a stored format
const [SEPARATOR, UNKNOWN] = [' on ', 'Unknown device'];

/** As sessions and the log hold it: "Chrome on Windows". */
export const storedDeviceOf = (program?: string, system?: string): string =>
  [program, system].filter(Boolean).join(SEPARATOR) || UNKNOWN;

export function wordsOfDevice(stored: string): Words {
  if (stored === UNKNOWN) return msg('Unknown device');
  const [program = '', system] = stored.split(SEPARATOR);
  return system ? msg('{program} on {system}', { program, system }) : program;
}
