#include "offers.h"

#include <string.h>

#include "backend.h"

void offer_key(uint8_t code, const char *label)
{
    request.key_offer.code = code;
    strncpy(request.key_offer.label, label, sizeof request.key_offer.label);
    send(MSG_KEY_OFFER);
}

void offer_spot(uint8_t code, uint8_t column, uint8_t row, uint8_t width, uint8_t height)
{
    request.hot_spot.code = code;
    request.hot_spot.column = column;
    request.hot_spot.row = row;
    request.hot_spot.width = width;
    request.hot_spot.height = height;
    send(MSG_HOT_SPOT);
}

void offers_done(uint8_t is_waiting)
{
    request.offered.is_waiting = is_waiting;
    send(MSG_OFFERED);
}
