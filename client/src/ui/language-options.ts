import { type Language, LANGUAGES, nameOfLanguage } from '@contract/locale';
import type { Option } from './Option';

export const LANGUAGE_OPTIONS: Option<Language>[] = LANGUAGES.map((value) => ({
  value,
  label: nameOfLanguage(value),
}));
