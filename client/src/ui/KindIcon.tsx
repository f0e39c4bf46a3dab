import { File, type LucideProps } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRegistry } from '@/lib/registry/registry';

export function KindIcon({ kind, ...props }: LucideProps & { kind: string }): ReactNode {
  const Icon = useRegistry().kinds[kind]?.icon ?? File;
  return <Icon className="muted" {...props} />;
}
