import { defineMessages } from '../../contract/messages';

export const MEMBER_ERRORS = defineMessages('member', {
  deactivated: '{name} is deactivated',
  adminOnlyFields: "Only an admin can change someone's address, access, roles or status",
  notOwnProfile: 'Only an admin can change someone else',
  privateFields: 'Only members themselves keep their birthday and bank details',
  hrOnlyFields: 'HR keeps the employee code, start date and parking',
  futureBirthday: 'Birthday cannot be in the future',
  clientEmailFixed: 'Projects list a Client by address. List and invite the new one instead.',
  emailTaken: '{name} already has the address {value}',
  codeTaken: '{name} already has the code {value}',
  lastAdmin: 'The last admin cannot be removed or demoted. Make someone else an admin first.',
  holdsTooMuch: '{name} has {holdings}, which a {type} cannot have',
  alreadyJoined: '{name} has already joined',
  alreadyMember: '{email} already belongs to a member',
  severalTypes: 'Choose only one of Member, Freelancer and Client',
  adminNotStaff: 'Only a Member can be an Admin',
  levelNotStaff: 'Only a Member can be a Lead or a Manager',
  clientWithRoles: 'A Client has no job role or team',
  unfitSuccessor: '{name} is a {type}, and cannot take over {holdings}',
});
