import type { ImportChoices } from '../../../contract/imports';
import { FileJob } from '../../../platform/file-jobs/file-job';
import { inLocale } from '../../../platform/locale/in-locale';
import type { TextFile } from '../../../platform/spreadsheets/encoding';
import { readWorkFile } from '../formats/work-file';
import { readEntries } from './entry-reader';
import type { Lookups } from './lookups';

interface WorkUpload extends TextFile {
  name: string;
  choices: ImportChoices;
  lookups: Lookups;
}

export const READ_WORK = new FileJob(
  __filename,
  async ({ choices, lookups, ...upload }: WorkUpload) => {
    const file = await readWorkFile(upload, choices, lookups.locale);
    return inLocale(lookups.locale, () => readEntries(file, choices, lookups));
  },
);
