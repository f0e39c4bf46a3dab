import type { ImportChoices } from '../../../contract/imports';
import { FileJob } from '../../../platform/file-jobs/file-job';
import type { TextFile } from '../../../platform/spreadsheets/encoding';
import { readWorkFile } from '../formats/work-file';
import type { Catalogue } from './catalogue';
import { readEntries } from './entry-reader';

interface WorkUpload extends TextFile {
  name: string;
  choices: ImportChoices;
  catalogue: Catalogue;
}

export const READ_WORK = new FileJob(
  __filename,
  async ({ choices, catalogue, ...upload }: WorkUpload) =>
    readEntries(await readWorkFile(upload, choices), choices, catalogue),
);
