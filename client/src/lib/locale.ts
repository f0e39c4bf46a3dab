import {
  activateLocale,
  activeLocale,
  type Catalog,
  type Language,
  languageOf,
} from '@contract/locale';
import { readStored, writeStored } from './storage';

const CATALOGS = import.meta.glob<Catalog>('../../../locales/*.po', { import: 'default' });

/** The last language that this browser showed, so that the next page starts in it. */
const LANGUAGE_KEY = 'language';

/** A language that a visitor picked before signing in. It becomes their choice, if they have none. */
const PICKED_KEY = 'picked-language';

export const pickedLanguage = (): Language | undefined => languageOf(readStored(PICKED_KEY) ?? '');
export const forgetPickedLanguage = (): void => writeStored(PICKED_KEY, null);

export const browserLocale = (): string =>
  navigator.languages.find(languageOf) ?? navigator.language;

export const startLanguage = (): Language =>
  languageOf(readStored(LANGUAGE_KEY) ?? browserLocale()) ?? 'en';

export async function loadLanguage(): Promise<void> {
  const language = startLanguage();
  const catalog = (await CATALOGS[`../../../locales/${language}.po`]?.()) ?? {};
  activateLocale({ ...activeLocale(), language, catalog });
  document.documentElement.lang = language;
}

/** Loads the page again if it is in another language. Returns whether it does. */
export function switchLanguage(language: Language): boolean {
  writeStored(LANGUAGE_KEY, language);
  // Read back, or a browser that stores nothing would load the page for ever.
  const differs = startLanguage() !== activeLocale().language;
  if (differs) location.reload();
  return differs;
}

export function pickLanguage(language: Language): void {
  writeStored(PICKED_KEY, language);
  switchLanguage(language);
}
