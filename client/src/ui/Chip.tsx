import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './Chip.css';

export type Tone = 'neutral' | 'brand' | 'danger' | 'warning' | 'success' | 'info';

interface ChipProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children: ReactNode;
}

export function Chip({ tone = 'neutral', icon: Icon, title, children }: ChipProps): ReactNode {
  return (
    <span className="chip" data-tone={tone} title={title}>
      {Icon && <Icon aria-hidden />}
      <span className="truncate">{children}</span>
    </span>
  );
}
