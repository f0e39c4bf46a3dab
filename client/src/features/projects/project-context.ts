import { createContext, useContext } from 'react';
import type { Project, Schemas } from '@/lib/api/types';

export interface OpenProject {
  project: Project;
  /** Its team, with those who are deactivated. */
  contributors: Schemas['ProjectPerson'][];
  /** Those of them who can be given work. */
  assignable: Schemas['ProjectPerson'][];
  /** Whether this person may change its goals and tasks now. */
  canWork: boolean;
  canManage: boolean;
  /** False only for a Client, where the project hides them. */
  seesEstimates: boolean;
  seesBacklog: boolean;
}

export const ProjectContext = createContext<OpenProject | null>(null);

export function useProject(): OpenProject {
  const open = useContext(ProjectContext);
  // eslint-disable-next-line weekline/no-bare-text -- for developers
  if (!open) throw new Error('This screen belongs inside a project');
  return open;
}

export const activePeopleOf = ({ project_member_relations }: Project): Schemas['ProjectPerson'][] =>
  project_member_relations.flatMap(({ member, is_active }) => (is_active ? member : []));
