import type { ReactNode } from 'react';

export function Banner({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="shell-banner" data-tone="warning" role="status">
      {children}
    </p>
  );
}
