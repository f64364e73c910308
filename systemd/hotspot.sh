#!/bin/bash
# Keeps a hotspot up for as long as the daemon stays connected to quizring-hotspot.socket.
# It takes no orders from the daemon, and answers in one line: `on NAME PASSWORD LIMIT` or `failed CAUSE`.
set -uo pipefail
export LC_ALL=C

PROFILE=quizring-hotspot
ADDRESS=10.42.0.1
KEPT=$STATE_DIRECTORY/network
RADIO_WAS=

refuse() {
    echo "failed $*"
    exit 0
}

# Without the letters and digits that are mistaken for each other on a TV.
random_letters() { tr -dc abcdefghjkmnpqrstuvwxyz23456789 </dev/urandom | head -c "$1"; }

wifi_device() {
    nmcli -g DEVICE,TYPE,STATE device | awk -F: '$2 == "wifi" && $3 !~ /^un/ { print $1; exit }'
}

# How many phones the radio holds. Only a Pi's own is known, and any other gives 0.
phone_limit() {
    if [[ $(readlink "/sys/class/net/$1/device/driver") != */brcmfmac ]]; then
        echo 0
    elif [[ $(readlink /etc/alternatives/cyfmac43455-sdio.bin) == *minimal* ]] &&
        grep -qsaE 'Pi (3 Model [AB] Plus|4 Model|5 Model|Compute Module [45])' /sys/firmware/devicetree/base/model; then
        echo 19
    else
        echo 7
    fi
}

# NetworkManager then joins the house network again by itself.
take_down() {
    nmcli connection delete id "$PROFILE" >/dev/null 2>&1
    [[ $RADIO_WAS != disabled ]] || nmcli radio wifi off
}

# A daemon that has restarted must wait until its earlier hotspot is down.
exec 9>"$STATE_DIRECTORY/lock"
flock 9
nmcli general status >/dev/null 2>&1 || refuse "NetworkManager is not running"
take_down
trap take_down EXIT

# Kept, so that phones come back by themselves after a power cut.
[[ -s $KEPT ]] || echo "Quizring-$(random_letters 4) $(random_letters 12)" >"$KEPT"
sync "$KEPT"
read -r name password <"$KEPT"

# The radio stays off until a country is set, for the sake of 5 GHz. Channel 6 is allowed everywhere.
RADIO_WAS=$(nmcli radio wifi)
nmcli radio wifi on
for _ in {1..20}; do
    device=$(wifi_device)
    [[ -z $device ]] || break
    sleep 1
done
[[ $device ]] || refuse "this computer has no Wi-Fi"

# Never saved to disk. Plain WPA2, since a Pi's chip cannot protect management frames as an access point.
said=$({
    nmcli connection add save no type wifi con-name "$PROFILE" ifname "$device" autoconnect no \
        ssid "$name" wifi.mode ap wifi.band bg wifi.channel 6 \
        wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp \
        wifi-sec.pmf disable wifi-sec.psk "$password" \
        ipv4.method shared ipv4.addresses "$ADDRESS/24" ipv6.method disabled &&
        nmcli --wait 60 connection up id "$PROFILE"
} 2>&1 >/dev/null) || refuse "${said%%$'\n'*}"
echo "on $name $password $(phone_limit "$device")"

# A status over 128 is the time-out. Anything else is the daemon hanging up.
while read -r -t 10 -n 1 || (($? > 128)); do
    [[ $(nmcli -g GENERAL.STATE connection show id "$PROFILE" 2>/dev/null) == activated ]] ||
        refuse "NetworkManager has ended the hotspot"
done
