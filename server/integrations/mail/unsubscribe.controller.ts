import { Controller, Post, Query } from '@nestjs/common';
import { UNSUBSCRIBE_PATH } from '../../contract/pages';
import { LinkToken } from '../../people/auth/auth.dto';
import { Public } from '../../platform/access/allow';
import { Done } from '../../platform/http/common.dto';
import { done, type One, Returns } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { unsubscribe } from './unsubscribe';

/**
 * One-click unsubscribing, RFC 8058. It is outside `/v1` because a browser's GET of the same address
 * must show a page, and change nothing: mail scanners open every link.
 */
@Controller(UNSUBSCRIBE_PATH)
export class UnsubscribeController {
  constructor(private readonly unitOfWork: UnitOfWork) {}

  @Post()
  @Public()
  @Returns(Done, "Turn off all of a member's notifications by mail. Any body is ignored.")
  unsubscribe(@Query() { token }: LinkToken): Promise<One<Done>> {
    return done(this.unitOfWork.runAsSystem((tx) => unsubscribe(tx, token)));
  }
}
