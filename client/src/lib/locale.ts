import {
  activateLocale,
  activeLocale,
  type Catalog,
  DATE_STYLES,
  type Language,
  languageOf,
  type Locale,
} from '@contract/locale';
import { readStored, writeStored } from './storage';

const CATALOGS = import.meta.glob<Catalog>('../../../locales/*.po', { import: 'default' });

// The last locale that this browser showed, so that the next page starts in it.
const LANGUAGE_KEY = 'language';
const DATE_STYLE_KEY = 'date-style';

/** A language that a visitor picked before signing in. It then counts as this browser's. */
const PICKED_KEY = 'browser-language';

export const browserLocale = (): string =>
  readStored(PICKED_KEY) ?? navigator.languages.find(languageOf) ?? navigator.language;

const storedLocale = (): Locale => ({
  language: languageOf(readStored(LANGUAGE_KEY) ?? browserLocale()) ?? 'en',
  dateStyle: DATE_STYLES.find((style) => style === readStored(DATE_STYLE_KEY)) ?? 'NUMERIC',
});

export async function loadLocale(): Promise<void> {
  const locale = storedLocale();
  const catalog = (await CATALOGS[`../../../locales/${locale.language}.po`]?.()) ?? {};
  activateLocale({ ...locale, catalog });
  document.documentElement.lang = locale.language;
}

/** Loads the page again if it is in another locale. Returns whether it does. */
export function switchLocale({ language, dateStyle }: Locale): boolean {
  writeStored(LANGUAGE_KEY, language);
  writeStored(DATE_STYLE_KEY, dateStyle);
  // Read back, or a browser that stores nothing would load the page for ever.
  const [next, now] = [storedLocale(), activeLocale()];
  const differs = next.language !== now.language || next.dateStyle !== now.dateStyle;
  if (differs) location.reload();
  return differs;
}

export function pickBrowserLanguage(language: Language): void {
  writeStored(
    PICKED_KEY,
    navigator.languages.find((tag) => languageOf(tag) === language) ?? language,
  );
  switchLocale({ ...activeLocale(), language });
}
