import { defineMessages } from '../../contract/messages';

export const STATEMENT_ERRORS = defineMessages('statement', {
  noTerms: 'This project has no billing rate yet. Set its billing first.',
  noRate:
    'There is no billing rate for {hours} h that {names} worked from {day}. Date a rate back to cover them.',
  noCreditPrice:
    'Credits used from {day} have no price. Date the terms back, or add earlier terms with a price of 0 if they were billed elsewhere.',
  draftNeedsTerms: 'A draft statement is priced by these terms. Delete the draft first.',
  tooFarAhead: 'A statement may reach at most {max} days past today',
  outdated:
    'The credits on this draft have changed since it was made. Update it, and check it again.',
  negative:
    'This statement comes to less than nothing. Void the one that billed too much, or wait until there is more to bill.',
  paidBeforeSent: 'This statement was sent on {day}, so it cannot have been paid earlier',
  noExchangeRate: 'Type the exchange rate: how many đồng one {currency} is',
  expenseNeedsExchangeRate:
    'The expense {title} is in đồng. Type the exchange rate: how many đồng one {currency} is.',
  homeCurrency: 'A statement in đồng takes no exchange rate',
  nothingToBill:
    'Nothing up to {day} is left to bill. Hours count once they are approved, and only on one statement.',
  noCreditsToBill:
    'This project is billed by the credit, and none that were used up to {day} are left to bill',
  noInstalmentToBill:
    'This project has a fixed fee, and no instalment that is due by {day} is left to bill',
  tooLarge: 'A statement may total at most {max}. Check its rates.',
  frozen:
    'This statement has been {status, select, VOID {voided} other {sent}}, and can no longer be changed',
  notSent: 'Only a statement that has been sent can be marked as paid',
  voidPaid: 'This statement has been paid. Take the paid mark off before you void it.',
  notFinance: 'Only execs and the Accountant mark a statement as paid, or take that back',
});
