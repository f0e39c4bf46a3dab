import { csvOf } from '../../server/contract/csv';
import { ImportWork } from '../../server/work/imports/import-work';
import type { SampleStudio } from './sample-studio';

const WISHES = [
  ['Name', 'Status', 'Priority', 'Estimate'],
  ['Move a visit to another day', 'Backlog', 'High', '6h'],
  ['Waiting list for a full day', 'Backlog', 'Low', '1d'],
];

export async function seedImport(studio: SampleStudio): Promise<void> {
  const projectId = await studio.projectIdOf('Clinic Booking');
  const file = { name: 'sample-wishes.csv', bytes: Buffer.from(csvOf(WISHES)) };
  await studio.writeAs('lead', ImportWork, async (importer, tx) => {
    const project = await importer.authorise(tx.actor, projectId);
    const reading = await importer.read(project, { ...file, context: { actor: tx.actor } });
    return importer.run(tx, projectId, reading);
  });
}
