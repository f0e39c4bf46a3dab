export const LANGUAGES = ['en', 'vi'] as const;
export type Language = (typeof LANGUAGES)[number];

/** In the language itself, so that its speakers find it on a screen that they cannot read. */
export const nameOfLanguage = (language: Language): string =>
  new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;

/** 31/12/2026, or 31 Dec 2026. */
export const DATE_STYLES = ['NUMERIC', 'MONTH_NAMES'] as const;
export type DateStyle = (typeof DATE_STYLES)[number];

/** How words, numbers and dates are written for one reader. */
export interface Locale {
  language: Language;
  dateStyle: DateStyle;
}

export const ENGLISH: Locale = { language: 'en', dateStyle: 'NUMERIC' };

/** What a member has chosen. Their browser decides what is null. */
export interface LocaleChoices {
  language: Language | null;
  date_style: DateStyle | null;
  /** A tag such as `en-US`. Null until they have opened Weekline. */
  browser_locale: string | null;
}

/** The language of a tag such as `vi-VN`, if Weekline speaks it. */
export const languageOf = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]);

export function isLocaleTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** Where 03/04 means the fourth of March. */
function putsMonthFirst(tag: string): boolean {
  const order = new Intl.DateTimeFormat(tag).formatToParts().map(({ type }) => type);
  return order.indexOf('month') < order.indexOf('day');
}

/** `studioLanguage` is for someone who has never opened Weekline. */
export function localeOf(
  { language, date_style, browser_locale: tag }: LocaleChoices,
  { isClient, studioLanguage = 'en' }: { isClient: boolean; studioLanguage?: Language },
): Locale {
  return {
    language: language ?? (tag ? (languageOf(tag) ?? 'en') : studioLanguage),
    dateStyle: date_style ?? (isClient && tag && putsMonthFirst(tag) ? 'MONTH_NAMES' : 'NUMERIC'),
  };
}

/** Translations, by `catalogKeyOf`. */
export type Catalog = Readonly<Record<string, string>>;

/** A context tells apart texts that are the same in English only. The separator is gettext's. */
export const catalogKeyOf = (template: string, context?: string | null): string =>
  context ? `${context}\u0004${template}` : template;

export interface ActiveLocale extends Locale {
  catalog: Catalog;
}

let active: ActiveLocale = { ...ENGLISH, catalog: {} };

/** What `t`, `textOf` and the `format` functions write in. */
export const activeLocale = (): ActiveLocale => active;

/** The client calls this once, before it starts. The server goes through `inLocale`. */
export function activateLocale(locale: ActiveLocale): void {
  active = locale;
}
