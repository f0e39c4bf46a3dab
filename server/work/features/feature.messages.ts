import { defineMessages } from '../../contract/messages';

export const FEATURE_ERRORS = defineMessages('feature', {
  general: 'Every project keeps its feature {name}',
  hasBugs: '{name} still has bugs. Give them another feature first.',
  nameTaken: 'This project already has a feature {name}',
  restoredNameTaken: 'This project has another feature {name}. Rename that first.',
});
