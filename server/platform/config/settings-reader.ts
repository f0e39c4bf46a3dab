export type Environment = Record<string, string | undefined>;

/** `wanted` completes "NAME must be". */
export type Check = [isValid: (text: string) => boolean, wanted: string];

const isWhole = (text: string): boolean => /^\d{1,9}$/.test(text);

export const wholeNumber = (wanted: string): Check => [isWhole, wanted];

export const between = (least: number, most: number): Check => [
  (text) => isWhole(text) && +text >= least && +text <= most,
  `from ${least} to ${most}`,
];

export const matching = (pattern: RegExp, wanted: string): Check => [
  (text) => pattern.test(text),
  wanted,
];

export const urlOf = (...schemes: string[]): Check => [
  (text) => schemes.some((scheme) => URL.parse(text)?.protocol === `${scheme}:`),
  `a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
];

/** Reads environment variables and gathers what is wrong with them, so that all is reported at once. */
export class SettingsReader {
  /** Of every setting that was asked for. */
  readonly names: string[] = [];
  readonly missing: string[] = [];
  readonly problems: string[] = [];

  constructor(private readonly environment: Environment) {}

  isSet(name: string): boolean {
    return !!this.environment[name]?.trim();
  }

  /** Nothing if it is blank or wrong. */
  text(name: string, ...checks: Check[]): string | undefined {
    this.names.push(name);
    const text = this.environment[name];
    if (!text || !this.isSet(name)) return undefined;
    const failed = checks.filter(([isValid]) => !isValid(text));
    this.problems.push(...failed.map(([, wanted]) => `${name} must be ${wanted}`));
    return failed.length === 0 ? text : undefined;
  }

  number(name: string, check: Check): number | undefined {
    const text = this.text(name, check);
    return text === undefined ? undefined : Number(text);
  }

  required(name: string, ...checks: Check[]): string {
    if (!this.isSet(name)) this.missing.push(`${name} is required`);
    return this.text(name, ...checks) ?? '';
  }
}
