import type { ReactNode } from 'react';
import type { ListProps } from './Option';
import { OptionList } from './Picker';
import { Overlay } from './Overlay';
import './Modal.css';

interface ChoiceDialogProps extends ListProps<string> {
  /** What the choice is for. */
  subject: string;
  onClose: () => void;
}

/** A picker with no button of its own, for a shortcut or a command to open. */
export function ChoiceDialog({ subject, onClose, ...list }: ChoiceDialogProps): ReactNode {
  return (
    <Overlay
      label={`${list.label}: ${subject}`}
      className="modal choice-dialog"
      onDismiss={onClose}
    >
      <p className="floating-heading truncate">{subject}</p>
      <div className="picker">
        <OptionList {...list} />
      </div>
    </Overlay>
  );
}
