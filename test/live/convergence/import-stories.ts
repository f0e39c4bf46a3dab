import { TASKS } from '../../support/factories';
import { exportOf, importWork, JIRA_EXPORT } from '../../support/imports';
import { BUGS } from '../../support/work';
import type { Story } from './converge';

const IMPORT = 'POST /v1/projects/{id}/import';

export const IMPORT_STORIES: Record<string, Story> = {
  'each import of work': [
    [
      IMPORT,
      'adding tasks, bugs, goals and features',
      ({ lead, project }) =>
        importWork(lead, project, JIRA_EXPORT.replaceAll(',Member,', ',Freelancer,')),
    ],
    [
      IMPORT,
      'changing every task and bug',
      async ({ lead, project }) => {
        for (const path of [TASKS, BUGS]) {
          const file = (await exportOf(lead, path, { project_id: project.id }))
            .replace(/^[A-Z\d]+-\d+,/gm, '$&Renamed ')
            .replaceAll(',To do,', ',Done,')
            .replaceAll(',Freelancer,', ',Member,');
          expect((await importWork(lead, project, file)).updated).toBeGreaterThan(1);
        }
      },
    ],
  ],
};
