/** An event, whose value is `popup` or `notification-bar`: one is about to show, so a component's must give way. */
export const TAKING_PLACE = 'overlayTakingPlace';
