import { DocumentsService } from '../../server/work/documents/documents.service';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import { TaskRemover } from '../../server/work/tasks/task-remover';
import { SAMPLE_PROJECTS } from './projects';
import { richText, type SampleStudio } from './sample-studio';

/** A task in each project's trash, and a document in the studio's. */
export async function seedTrash(studio: SampleStudio): Promise<void> {
  for (const { fields, manager } of SAMPLE_PROJECTS) {
    const project_id = await studio.projectIdOf(fields.name);
    const { id } = await studio.writeAs(manager, TaskCreator, async (tasks, tx) => {
      const name = 'Try a weekly status e-mail';
      const task = await tasks.create(tx, { project_id, name, status: 'BACKLOG' });
      await tasks.create(tx, { project_id, name: 'Draft the first one', parent_id: task.id });
      return task;
    });
    await studio.as(manager, TaskRemover).remove([id]);
  }

  await studio.writeAs('hr', DocumentsService, async (documents, tx) => {
    const content = richText('Lunch is at noon. This is sample text.');
    const { id } = await documents.create(tx, { title: "Last year's office rules", content });
    await documents.remove(tx, id);
  });
}
