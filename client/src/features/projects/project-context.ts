import { createContext, useContext } from 'react';
import type { Project, Schemas } from '@/lib/api/types';

export interface OpenProject {
  project: Project;
  /** Everyone who can be given its tasks. */
  contributors: Schemas['ProjectPerson'][];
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
