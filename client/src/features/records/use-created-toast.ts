import { recordPath, TAB_OF_KIND } from '@contract/pages';
import { useContext } from 'react';
import type { Bug, Task } from '@/lib/api/types';
import { toast } from '@/lib/toasts';
import { ProjectChoice } from '../projects/ProjectChoice';

const MESSAGES = { task: 'Task has been created', bug: 'Bug has been created' };

/** What Quick create makes may be nowhere on screen, so its toast leads to it. */
export function useCreatedToast(kind: keyof typeof MESSAGES): (record: Task | Bug) => void {
  const isQuickCreate = !!useContext(ProjectChoice);
  const tab = TAB_OF_KIND[kind];
  return (record) => {
    const href = recordPath(kind, record) + (tab ? `?t=${tab}` : '');
    const link = { label: `Open ${record.prefix_code}`, href };
    toast(MESSAGES[kind], 'success', isQuickCreate ? link : undefined);
  };
}
