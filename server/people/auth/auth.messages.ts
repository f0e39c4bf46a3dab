import { defineMessages } from '../../contract/messages';

export const AUTH_ERRORS = defineMessages('auth', {
  wrongCredentials: 'The e-mail or password is incorrect',
  wrongPassword: 'The current password is incorrect',
  tooManyGuesses: 'Too many wrong passwords. Try again later.',
  tooManyResets: 'Too many reset links were asked for. Try again later.',
  secretAlreadyShown: 'This was already made, and its secret cannot be shown again',
  resetOwnPassword: 'Use Change password for your own account',
  notJoined: '{name} has not joined yet, and needs an invitation instead',
});
