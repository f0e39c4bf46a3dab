import { defineMessages } from '../../contract/messages';

export const TAG_MESSAGES = defineMessages('tag', {
  nameTaken: 'There is already a tag named {name}',
  notUsable: 'There is no such tag in this project',
  tooMany: 'A project, or the studio, can have at most {max} tags',
  staysInProject: 'A tag cannot move into a project. It can only be made studio-wide.',
  madeByStaff: 'Only staff can make a studio-wide tag',
  notAuthor: 'Only its author, admins and execs can change a studio-wide tag',
});
