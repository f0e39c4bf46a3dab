import type { ImportChoices } from '../../../contract/imports';
import { FileJob } from '../../../platform/file-jobs/file-job';
import type { TextFile } from '../../../platform/spreadsheets/encoding';
import { readWorkFile } from '../formats/work-file';
import type { Lookups } from './lookups';
import { readEntries } from './entry-reader';

interface WorkUpload extends TextFile {
  name: string;
  choices: ImportChoices;
  lookups: Lookups;
}

export const READ_WORK = new FileJob(
  __filename,
  async ({ choices, lookups, ...upload }: WorkUpload) =>
    readEntries(await readWorkFile(upload, choices), choices, lookups),
);
