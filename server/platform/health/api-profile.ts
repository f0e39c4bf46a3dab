import { Injectable } from '@nestjs/common';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import { type NodeFacts, NodeProfile } from './heartbeat';

@Injectable()
export class ApiProfile extends NodeProfile {
  constructor(private readonly gateway: RealtimeGateway) {
    super();
  }

  facts(): NodeFacts {
    return { role: 'api', queues: [], sockets: this.gateway.socketCount };
  }
}
