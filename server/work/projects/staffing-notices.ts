import { peopleIdsOf, type ProjectPeople } from '../../contract/projects';
import type { Notice } from '../../platform/unit-of-work/notice';
import { missingFrom } from '../../platform/utils/collections';

const SEATS = [
  { field: 'project_manager_id', action: 'ASSIGN_PM', verb: 'made you project manager of' },
  { field: 'product_owner_id', action: 'ASSIGN_PO', verb: 'made you product owner of' },
  { field: 'tech_lead_id', action: 'ASSIGN_TECH_LEAD', verb: 'made you tech lead of' },
  { field: 'qc_id', action: 'ASSIGN_QC', verb: 'made you QC of' },
] as const;

const everyoneIn = (project?: ProjectPeople): string[] => (project ? peopleIdsOf(project) : []);

export function staffingNotices(before: ProjectPeople | undefined, after: ProjectPeople): Notice[] {
  const newSeats = SEATS.filter(({ field }) => before?.[field] !== after[field]);
  return [
    ...newSeats.map(({ field, action, verb }) => ({ action, verb, to: [after[field]] })),
    {
      action: 'ASSIGN_MEMBER',
      verb: 'added you to',
      to: missingFrom(everyoneIn(before), everyoneIn(after)),
    },
    {
      action: 'UNASSIGN_MEMBER',
      verb: 'removed you from',
      to: missingFrom(everyoneIn(after), everyoneIn(before)),
    },
  ];
}
