import { t } from 'words:faults';
import type { LinkFault } from '../game/link';
import type { Message } from '../game/result';

export const describeLinkFault = (
  cause: Message<LinkFault | 'link.none' | 'link.spaces' | 'same-name'>,
): string => (cause.code === 'link.none' ? t(cause) : t('link.refused', { cause }));
