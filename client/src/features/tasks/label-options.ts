import { TASK_LABEL_NAMES, TASK_LABELS } from '@contract/tasks';
import { labelled } from '@/ui/Picker';

export const LABEL_OPTIONS = labelled(TASK_LABELS, TASK_LABEL_NAMES);
