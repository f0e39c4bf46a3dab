import { defineMessages } from '../../contract/messages';

export const TRASH_ERRORS = defineMessages('trash', {
  outsider: 'Only people in this project can open its trash',
  deletedWithOther: 'It was deleted with the {noun} {name}. Restore that instead.',
  parentInTrash: 'It belongs to the {noun} {name}, which is in the trash. Restore that first.',
});
